"""Drawing, sound, input and menus. Of the engine, it imports only `simulate`."""
