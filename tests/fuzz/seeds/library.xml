<palettes>
<palette number="0" name="warm" data="00ff0000 00ff8000"/>
</palettes>
