"""Times every interface of the product against its baseline. Run `python3 run.py benchmark`."""
