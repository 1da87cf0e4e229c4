"""The admin API. Without --admin-token, none of it is served."""
