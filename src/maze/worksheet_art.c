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
    "<use xlink:href='#daisy' transform='translate(-35 30) scale(.17)'/>\n"
    "</g>\n";

// They differ in shape as well as in colour.
static const char MARKS[] =
    "<circle id='start' r='38' fill='#e5484d' stroke='" WORKSHEET_INK "' stroke-width='9'/>\n"
    "<path id='exit' d='M0-48L14-18L47-14L23 9L29 42L0 26L-29 42L-23 9L-47-14L-14-18z' "
    "fill='#ffc93c' stroke='" WORKSHEET_INK "' stroke-width='9' stroke-linejoin='round'/>\n";

static const char BLOSSOMS[] =
    "<g id='blossom' stroke='" WORKSHEET_INK "' stroke-width='5' stroke-linejoin='round'>\n"
    "<path d='M-13-18A17 17 0 1 1 13-18A17 17 0 1 1 21 7A17 17 0 1 1 0 22A17 17 0 1 1-21 7"
    "A17 17 0 1 1-13-18z'/>\n"
    "<circle r='12' fill='#ffc93c' stroke='none'/>\n"
    "</g>\n"
    "<use id='daisy' xlink:href='#blossom' fill='#fff'/>\n"
    "<use id='violet' xlink:href='#blossom' fill='#b7a4f0'/>\n"
    "<use id='rose' xlink:href='#blossom' fill='#f7a8bb' transform='rotate(30)'/>\n"
    "<path id='leaves' d='M-24-14q11 15 22 0M2 4q11 15 22 0' fill='none' stroke='#4f9a45' "
    "stroke-width='7' stroke-linecap='round'/>\n";

static const char GARDEN[] =
    "<path id='tuft' d='M-16 0Q-17-18-28-30Q-12-25-7-12Q-7-32 1-44Q8-30 7-12Q13-24 27-28"
    "Q17-17 16 0z' fill='#a9dd82'/>\n"
    "<path id='stalk' d='M0 0V-50M0-6Q4-26 22-26Q20-6 0-6' fill='#a9dd82'/>\n"
    "<g id='carrot'><path d='M0-24C-24-34-28-58-18-58S0-40 0-24C0-40 8-58 18-58S24-34 0-24"
    "C-11-44-9-70 0-70S11-44 0-24' fill='#63b845'/>"
    "<path d='M-15 0C-20-36 20-36 15 0z' fill='#ff9a35' stroke='#8d3d12'/></g>\n"
    "<path id='wing' d='M0 0C8-34 44-34 34-8Q30 0 14 2C36 10 18 36 0 6z' fill='#9fd4fb'/>\n"
    "<g id='garden' stroke='#2c6a34' stroke-width='4' stroke-linecap='round' "
    "stroke-linejoin='round'>\n"
    "<use xlink:href='#tuft' x='40'/><use xlink:href='#stalk' x='105'/>\n"
    "<use xlink:href='#rose' transform='translate(105 -62) scale(.55)'/>\n"
    "<use xlink:href='#carrot' x='190'/><use xlink:href='#carrot' x='255'/>\n"
    "<use xlink:href='#carrot' x='320'/><use xlink:href='#stalk' x='400'/>\n"
    "<use xlink:href='#daisy' transform='translate(400 -62) scale(.55)'/>\n"
    "<use xlink:href='#tuft' x='475'/><path d='M0 0H520'/>\n"
    // A butterfly and its flight
    "<g stroke='" WORKSHEET_INK "'>\n"
    "<path d='M445-70q50-22 90 20t85 8' fill='none' stroke-dasharray='1 13'/>\n"
    "<g transform='translate(668 -52) rotate(28)'>\n"
    "<use xlink:href='#wing'/><use xlink:href='#wing' transform='scale(-1 1)'/>\n"
    "<path d='M0-12V16' stroke-width='8'/>"
    "<path d='M-8-31L0-12L8-31' fill='none' stroke-width='3'/>\n"
    "</g></g></g>\n";

void worksheet_write_art(Sink sink)
{
    sink_print(sink, RABBIT);
    sink_print(sink, BURROW);
    sink_print(sink, MARKS);
    sink_print(sink, BLOSSOMS);
    sink_print(sink, GARDEN);
}
