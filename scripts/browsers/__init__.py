"""`make browsers`: players' journeys in Firefox and in WebKit, which the test suite leaves out.

It needs a display (xvfb-run will do), firefox or firefox-esr, geckodriver and WebKitWebDriver.
"""
