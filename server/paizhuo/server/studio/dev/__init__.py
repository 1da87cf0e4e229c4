"""What --dev adds. It sees and changes its own node alone, and a reload starts it afresh."""
