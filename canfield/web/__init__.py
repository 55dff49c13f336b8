"""The only code that touches the browser: listeners, drawing, storage and the worker."""
