"""Mode `draft`: one army, kept through ten rounds and made stronger in a shop between them."""
