<items termsofuse="none">
  <item type="boardgame" id="1">
    <name type="primary" value="Portal 2"/><name type="alternate" value="Portal Zwei"/>
    <link type="boardgamecategory" id="1" value="Puzzle"/><link type="boardgamemechanic" id="2" value="Co-op"/>
    <link type="boardgamepublisher" id="3" value="Valve"/>
  </item>
  <item type="boardgame" id="2"><name value="Pokémon Snap"/><link type="boardgamecategory" value="Photography"/></item>
  <item type="boardgame" id="3">
    <name>Stardew Valley</name><genres><genre>Farming Sim</genre><genre>Co-op</genre><genre>RPG</genre></genres>
  </item>
  <item type="boardgame" id="4"><name>1942</name><genres><genre><id>4</id><name>Shoot 'Em Up</name></genre></genres></item>
  <item type="boardgame" id="5"><name>Papers, Please</name><tag>Puzzle</tag><tag>Point &amp; Click</tag></item>
  <item type="boardgame" id="6"><name>Untitled</name></item>
</items>
