<tileset tilewidth="2" tileheight="3" margin="1" spacing="1"><image source="t.png" trans="616161"/><tile id="0"><animation><frame/></animation></tile></tileset>
