"""The console in headless Chromium. This is a package so that one browser lasts just as long as its tests."""
