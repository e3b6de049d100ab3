"""The dice game and Dice Plus."""
