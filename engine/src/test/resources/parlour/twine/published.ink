# title: Cave & Co
-> the_caves_mouth

=== the_caves_mouth === // The Cave's Mouth!
You could go in & look.
+ [go in] -> 洞窟
+ [Home] -> home

=== 洞窟 ===
# IMAGE: media/embedded-1.gif # alt: A bat
It is dark.
+ [Home] -> home
+ [Deeper] -> deeper

=== home ===
# IMAGE: art/map.png
# IMAGE: lost.png
# IMAGE: https:\/\/example.org/a.png
Tea.
# ending: Home
-> END

=== deeper ===
<h2>Deep</h2>
<b>Very</b> <i>deep</i>.
# ending: Deeper
-> END
