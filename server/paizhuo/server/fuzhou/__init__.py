"""The Fuzhou API: the HTTP protocol of the Thirteen Water clients of 2019."""
