"""All that knows the ways of gevent, flask-sock and simple-websocket, and mends their traps."""
