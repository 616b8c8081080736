<?xml version="1.0"?>
<alternativeEmulator><label>Any</label></alternativeEmulator>
<gameList>
  <folder><name>Favourites</name></folder>
  <game id="1"><name>Portal 2</name><genre>Puzzle / Co-op</genre></game>
  <game id="2"><name>Pok&eacute;mon Snap</name><genre>Photography</genre><genreid>9</genreid></game>
  <game id="3"><name>Stardew Valley</name><genre>Farming Sim / Co-op / RPG</genre></game>
  <game id="4"><name>1942</name><genre>Shoot &apos;Em Up</genre></game>
  <game id="5"><name>Papers, Please</name><genre><![CDATA[Puzzle / Point & Click]]></genre></game>
  <game id="6"><name>Untitled</name></game>
</gameList>
