// map: Start: It leads to house.hall
// map: house.hall: “Up” leads to house.attic
// map: house.attic: “Down” leads to house.hall
// map: house.attic: “Sleep” leads to The end
-> house
== house
= hall
Coats.
+ [Up] -> attic
= attic
Boxes.
+ [Down] -> hall
+ [Sleep] -> END
