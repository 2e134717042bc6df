"""Check a plan, roll a world, play a trip, forecast many."""
