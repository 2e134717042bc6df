"""The website: pages, navigation, search and the browser roller."""
