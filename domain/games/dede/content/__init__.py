"""Cards, commands, dice, trials and figures, as data. No rule is carried out here."""
