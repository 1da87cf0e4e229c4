"""The server behind ``paizhuo serve``. Its interface is HTTP: nothing here is public Python."""
