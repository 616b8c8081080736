A house.
1. Go in // warning: this story has no choices
2. Run away
Or try the [[shed]]. // warning: a link in Twine
