// Flat colours and firm outlines, so that the figures survive a black and white copier.
#include "worksheet_parts.h"

#define OUTLINED                                                                                   \
    "stroke='" WORKSHEET_INK "' stroke-width='2.2' stroke-linecap='round' stroke-linejoin='round'"

static const char RABBIT[] =
    "<g id='rabbit' fill='#fff' " OUTLINED ">\n"
    // Shadow and tail
    "<ellipse cy='45' rx='27' ry='4.5' fill='#e4dcc8' stroke='none'/>\n"
    "<circle cx='20' cy='33' r='6.5'/>\n"
    // Ears: one up, one leaning
    "<path d='M-14-11C-23-27-21-48-13-48S-2-27-4-12'/>\n"
    "<path d='M-9.5-16C-15-26-16-41-12.5-41S-7-27-9.5-16' fill='#f7a8bb' stroke='none'/>\n"
    "<path d='M3-12C4-29 13-48 21-45S23-23 13-10'/>\n"
    "<path d='M9-15C10-27 16-40 19-38S17-23 9-15' fill='#f7a8bb' stroke='none'/>\n"
    // Body, paws, feet and scarf
    "<ellipse cy='27' rx='18' ry='17'/>\n"
    "<path d='M-10 27q0 7 5.5 6M10 27q0 7-5.5 6' fill='none' stroke='#b9a5b3'/>\n"
    "<ellipse cx='-12.5' cy='42' rx='9' ry='5' transform='rotate(-12 -12.5 42)'/>\n"
    "<ellipse cx='12.5' cy='42' rx='9' ry='5' transform='rotate(12 12.5 42)'/>\n"
    "<path d='M-16 12h32l-2 7L0 28l-14-9z' fill='#e5484d'/>\n"
    // Head and face
    "<ellipse rx='21.5' ry='17.5'/>\n"
    "<g stroke='none'>\n"
    "<ellipse cx='-8.7' cy='-1.5' rx='3.2' ry='4.2' fill='#33232e'/>\n"
    "<ellipse cx='8.7' cy='-1.5' rx='3.2' ry='4.2' fill='#33232e'/>\n"
    "<circle cx='-9.7' cy='-3.2' r='1.3'/><circle cx='7.7' cy='-3.2' r='1.3'/>\n"
    "<ellipse cx='-14' cy='5.5' rx='4' ry='2.6' fill='#fbc4d0'/>\n"
    "<ellipse cx='14' cy='5.5' rx='4' ry='2.6' fill='#fbc4d0'/>\n"
    "<ellipse cy='3.4' rx='2.8' ry='2' fill='#ee7f9a'/>\n"
    "</g>\n"
    "<path d='M-4.7 7.7q2.4 2.8 4.7-.8q2.4 3.6 4.7 .8' fill='none' "
    "stroke-width='1.4'/>\n"
    "</g>\n";

static const char BURROW[] =
    "<g id='burrow' " OUTLINED ">\n"
    "<ellipse cy='43' rx='49' ry='6' fill='#e4dcc8' stroke='none'/>\n"
    // A carrot growing on top
    "<g transform='translate(17 -21) rotate(16)'>\n"
    "<path d='M0-7C-11-11-12-22-8-22S0-14 0-7C0-14 4-22 8-22S11-11 0-7C-5-16-4-27 0-27S5-16 0-7' "
    "fill='#63b845' stroke='#2c6a34' stroke-width='1.7'/>\n"
    "<path d='M-6 6C-9-12 9-12 6 6' fill='#ff9a35' stroke='#8d3d12' stroke-width='1.8'/>\n"
    "</g>\n"
    // The mound under its turf
    "<path d='M-46 42C-46 4-28-21 0-21S46 4 46 42Q0 47-46 42z' fill='#dcb27c'/>\n"
    "<path d='M-43 12C-38-10-22-23 0-23S38-10 43 12q-5 6-10-2q-7 3-10-7q-8 3-12-5q-6 4-11-1"
    "q-5 5-11 1q-4 8-12 5q-3 10-10 7q-5 8-10 2z' fill='#8fcf6a' stroke='#2c6a34'/>\n"
    "<path d='M-17-11l1-4l3 3M1-13l2-4l2 4M26-3l3-3l1 4' fill='none' stroke='#4f9a45' "
    "stroke-width='1.5'/>\n"
    // The doorway, its step, and pebbles
    "<path d='M-21 44C-23 16-13 5 0 5S23 16 21 44z' fill='#a87848'/>\n"
    "<path d='M-15 44C-17 21-9 11 0 11S17 21 15 44z' fill='#3b2a28' stroke='none'/>\n"
    "<ellipse cy='44' rx='19' ry='4' fill='#f3e3b8'/>\n"
    "<g fill='#b98d58' stroke='none'><ellipse cx='30' cy='23' rx='3.5' ry='2.3'/>"
    "<ellipse cx='36' cy='33' rx='2.6' ry='1.8'/><ellipse cx='-29' cy='19' rx='2.6' "
    "ry='1.8'/></g>\n"
    // A daisy by the door
    "<path d='M-35 43v-10m0 9q3-5 7-4' fill='none' stroke='#2c6a34' stroke-width='1.7'/>\n"
    "<path transform='translate(-35 30)' d='M-2-3a3 3 0 1 1 4 0a3 3 0 1 1 1.3 4a3 3 0 1 1-3.3 "
    "2.4a3 3 0 1 1-3.3-2.4a3 3 0 1 1 1.3-4z' fill='#fff' stroke-width='1.3'/>\n"
    "<circle cx='-35' cy='30' r='2.3' fill='#ffc93c' stroke='none'/>\n"
    "</g>\n";

// They differ in shape as well as in colour.
static const char MARKS[] =
    "<circle id='start' r='38' fill='#e5484d' stroke='" WORKSHEET_INK "' stroke-width='9'/>\n"
    "<path id='exit' d='M0-48L14-18L47-14L23 9L29 42L0 26L-29 42L-23 9L-47-14L-14-18z' "
    "fill='#ffc93c' stroke='" WORKSHEET_INK "' stroke-width='9' stroke-linejoin='round'/>\n";

void worksheet_write_art(Sink sink)
{
    sink_print(sink, RABBIT);
    sink_print(sink, BURROW);
    sink_print(sink, MARKS);
}
