"""Journey sheets and forecasts: worded once as a `Report`, then shown as text or as a page."""
