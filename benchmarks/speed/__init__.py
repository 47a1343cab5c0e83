"""`make bench`: the checkout against another commit, or against Phaser and the targets."""
