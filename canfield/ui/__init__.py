"""The page's behaviour without the page: gestures, card places and wording. No DOM."""
