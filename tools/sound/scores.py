"""The five pieces, in the notation that notation.py describes. Each has the form A B A'."""

from sound.notation import parse_score

# C major, 4/4. A stroll: A pauses on the dominant, B climbs from A minor, A' comes home.
MEADOW = parse_score(bar=8, text="""
    C:8       | E5:3 G5 E5:2 D5 C5     | C3:4 G2:4      | E4+G4
    F:8       | A4:2 C5:2 F5:3 E5      | F2:4 C3:4      | C4+A4
    G:8       | D5:3 G5 D5:2 C5 B4     | B2:4 G2:4      | D4+B4
    C:8       | C5:2 D5:2 E5:3 -       | C3:4 E3:4      | C4+G4
    Am:8      | E5:3 A5 E5:2 D5 C5     | A2:4 E3:4      | C4+E4
    Dm:8      | D5:2 F5:2 A5:3 F5      | F2:4 D3:4      | A3+D4
    C:4 D7:4  | E5:2 C5:2 D5:2 C5:2    | G2:4 F#2:4     | E3+C4 A3+C4
    G:8       | B4:2 D5:4 -:2          | G2:4 B2:4      | G3+D4

    Am:8      | C5 D5 E5:2 A5:4        | A2:6 E3:2      | C4+E4
    Em:8      | G5:2 E5:2 B4:4         | E3:4 E2:4      | E4+G4
    F:8       | A4 B4 C5:2 A5:4        | F2:6 A2:2      | C4+F4
    C:8       | G5:2 E5:2 C5:4         | C3:4 E3:4      | C4+G4
    Dm:8      | D5 E5 F5:2 A5:3 G5     | F3:4 D3:4      | A3+F4
    F:4 C:4   | A5:2 C6:2 G5:2 E5:2    | F3:4 E3:4      | A3+C4 G3+C4
    Dm7:8     | F5:3 E5 D5:2 C5:2      | D3:4 A2:4      | A3+F4
    G7:8      | B4:2 D5:3 - G4 D5      | G2:4 B2:4      | B3+F4

    C:8       | E5:3 G5 E5:2 D5 C5     | C3:4 G2:4      | E4+G4
    F:8       | A4:2 C5:2 F5:3 E5      | F2:4 C3:4      | C4+A4
    G:8       | D5:3 G5 D5:2 C5 B4     | B2:4 G2:4      | D4+B4
    C:4 C7:4  | C5:2 E5:2 G5:4         | C3:4 E3:4      | E4+G4 C4+G4
    F:8       | A5:3 C6 A5:2 G5 F5     | F3:4 F2:4      | A3+F4
    C:4 Am:4  | G5:2 E5:2 C5:2 E5:2    | E2:4 A2:4      | G3+C4 A3+C4
    Dm:4 G7:4 | F5:2 D5:2 B4:2 D5:2    | F2:4 G2:4      | A3+D4 B3+F4
    C:8       | C5:6 -:2               | C3:4 G2:4      | E4+G4
""")

# G major, 6/8. A skipping tune, with longer notes in E minor for B.
SPRING_OPENING = """
    G:6       | D5:2 G5 B5:2 G5        | G2:3 D3:3      | B3+D4
    C:6       | A5 G5 E5 G5:3          | C3:3 E3:3      | C4+E4
    G:6       | D5:2 G5 D5 C5 B4       | B2:3 G2:3      | D4+G4
    D:6       | A4:2 D5 F#5:2 -        | D3:3 A2:3      | D4+F#4
"""
SPRING_ANSWER = """
    G:6       | D5:2 G5 B5:2 G5        | G2:3 B2:3      | D4+G4
    Am:6      | C6 B5 A5 E5:3          | A2:3 C3:3      | C4+E4
    G:3 D7:3  | D5 G5 B5 A5:2 F#5      | D3:3 D3:3      | B3+G4 C4+F#4
    G:6       | G5:5 -                 | G2:3 D3:3      | B3+D4
"""
SPRING = parse_score(bar=6, text=SPRING_OPENING + """
    Em:6      | E5:2 G5 B5:2 G5        | E2:3 E3:3      | B3+G4
    Bm:6      | F#5 E5 D5 F#5:3        | B2:3 D3:3      | B3+D4
    A7:6      | E5:2 G5 E5 D5 C#5      | C#3:3 A2:3     | G3+E4
    D:6       | D5:5 -                 | D3:3 A2:3      | A3+F#4
""" + SPRING_OPENING + SPRING_ANSWER + """
    Em:6      | B5:3 G5:3              | E3:6           | B3+G4
    Bm:6      | F#5:4 E5 D5            | B2:6           | B3+D4
    C:6       | E5:3 G5:2 A5           | C3:6           | G3+C4
    G:6       | B5:5 -                 | G2:3 B2:3      | G3+D4
    Am:6      | C6:3 A5:3              | A2:6           | C4+E4
    Em:6      | G5:4 F#5 E5            | E3:6           | B3+G4
    Am:6      | C5:2 E5 A5:2 G5        | A2:3 C3:3      | C4+E4
    D7:6      | F#5:3 - D5 C5          | D3:3 F#2:3     | A3+C4

    G:6       | B4 D5 G5 B5:2 G5       | G2:3 D3:3      | B3+D4
    C:6       | A5 G5 E5 G5:3          | C3:3 E3:3      | C4+E4
    G:6       | D5 G5 A5 B5 A5 G5      | B2:3 G2:3      | B3+D4
    D:6       | F#5:2 A5 F#5:2 -       | D3:3 A2:3      | D4+F#4
""" + SPRING_ANSWER)

# D major, 2/4. Off the beat, in the shade.
SUMMER_OPENING = """
    D:4       | F#5 A5:2 F#5           | D3:3 A2        | A3+F#4
    D:4       | D5 E5 F#5:2            | D3:2 F#2:2     | A3+F#4
    G:4       | B4 D5:2 G5             | G2:3 D3        | B3+D4
    D:4       | F#5:3 -                | D3:2 A2:2      | A3+F#4
    Em:4      | E5 G5:2 E5             | E2:3 G2        | B3+G4
    A7:4      | C#5 D5 E5:2            | A2:2 C#3:2     | C#4+G4
"""
SUMMER_PAUSE = """
    D:4       | F#5 D5:2 F#5           | D3:3 D3        | A3+F#4
    A:4       | E5:3 -                 | A2:2 C#3:2     | A3+C#4
"""
SUMMER_CLOSE = """
    A7:4      | A5 G5 E5 C#5           | E3:2 A2:2      | C#4+G4
    D:4       | D5:3 -                 | D3:2 A2:2      | A3+F#4
"""
SUMMER = parse_score(bar=4, text=SUMMER_OPENING + SUMMER_PAUSE + SUMMER_OPENING + SUMMER_CLOSE + """
    G:4       | B5:3 A5                | G2:3 D3        | B3+G4
    G:4       | G5:2 D5:2              | G2:2 B2:2      | D4+G4
    D:4       | A5:3 G5                | D3:3 A2        | D4+F#4
    D:4       | F#5:2 D5:2             | D3:2 F#2:2     | A3+F#4
    Em:4      | G5:3 F#5               | E2:3 G2        | B3+G4
    F#7:4     | E5:2 C#5:2             | F#2:2 F#2:2    | A#3+E4
    Bm:4      | D5 F#5:2 B5            | B2:3 B2        | B3+D4
    Bm:4      | F#5:3 -                | D3:2 B2:2      | B3+D4
    G:4       | B5:3 A5                | G2:3 D3        | B3+D4
    A:4       | A5:2 E5:2              | C#3:2 A2:2     | C#4+E4
    F#m:4     | A5:3 F#5               | F#2:3 A2       | C#4+F#4
    Bm:4      | D5:2 F#5:2             | B2:2 D3:2      | D4+B4
    Em:4      | G5 E5:2 B4             | E3:3 B2        | B3+G4
    E7:4      | D5:2 E5:2              | G#2:2 G#2:2    | B3+E4
    A:4       | C#5 E5:2 A5            | A2:3 E3        | C#4+E4
    A7:4      | G5:2 - E5              | A2:2 C#3:2     | C#4+G4
""" + SUMMER_OPENING + SUMMER_PAUSE + """
    D:4       | F#5 A5:2 F#5           | D3:3 A2        | A3+F#4
    D7:4      | D5 F#5 A5:2            | D3:2 F#2:2     | C4+A4
    G:4       | B5 G5:2 D5             | G2:3 G2        | B3+G4
    Gm:4      | G5:3 -                 | G2:2 Bb2:2     | Bb3+D4
    D:4       | F#5 A5:2 F#5           | A2:3 A2        | F#3+D4
    Em:4      | G5 F#5 E5:2            | G2:2 E2:2      | B3+E4
    A7:4      | C#5 E5 G5 E5           | A2:2 A2:2      | C#4+G4
    D:4       | D5:3 -                 | D3:2 A2:2      | A3+F#4
""")

# D minor, 3/4. A slow waltz round the circle of fifths, with B in F major.
AUTUMN_OPENING = """
    Dm:6      | A4:2 D5:2 F5:2         | D3:6           | F3+D4
    Gm:6      | D5:3 C5 Bb4:2          | G2:6           | G3+Bb3
    C:6       | G4:2 C5:2 E5:2         | C3:6           | E3+C4
    F:6       | C5:3 Bb4 A4:2          | F2:6           | F3+A3
"""
AUTUMN_CLOSE = """
    Bb:6      | Bb4:2 D5:2 F5:2        | Bb2:6          | F3+D4
    Gm:6      | G5:3 F5 E5 D5          | Bb2:6          | Bb3+D4
    A7:6      | E5:2 A4:2 C#5:2        | A2:6           | G3+C#4
    Dm:6      | D5:5 -                 | D3:4 A2:2      | A3+F4
"""
AUTUMN = parse_score(bar=6, text=AUTUMN_OPENING + """
    Bb:6      | F4:2 Bb4:2 D5:2        | Bb2:6          | F3+D4
    Gm:6      | D5:3 C5 Bb4:2          | G2:6           | G3+Bb3
    A:6       | A4:2 C#5:2 E5:2        | A2:6           | E3+C#4
    A7:6      | E5:5 -                 | A2:4 C#3:2     | G3+E4
""" + AUTUMN_OPENING + AUTUMN_CLOSE + """
    F:6       | C5:2 F5:2 A5:2         | F2:6           | A3+F4
    C:6       | G5:4 E5:2              | E2:6           | C4+G4
    Bb:6      | F5 G5 F5:2 D5:2        | Bb2:6          | D4+F4
    F:6       | C5:5 -                 | A2:6           | A3+F4
    Gm:6      | Bb4:2 D5:2 G5:2        | G2:6           | Bb3+D4
    Dm:6      | F5:4 D5:2              | A2:6           | A3+F4
    Gm:6      | D5 E5 D5:2 Bb4:2       | G2:6           | Bb3+G4
    A7:6      | A4:3 - C#5 E5          | A2:4 C#3:2     | G3+E4

    Dm:6      | F5 E5 D5:2 F5:2        | D3:6           | F3+D4
    Gm:6      | D5:3 C5 Bb4:2          | G2:6           | G3+Bb3
    C:6       | C5 D5 E5:2 C5:2        | C3:6           | E3+G3
    F:6       | C5:3 Bb4 A4:2          | F2:6           | F3+A3
""" + AUTUMN_CLOSE)

# E minor, 5/4 as three beats and two. A lullaby over a falling bass, with B in G major.
WINTER = parse_score(bar=10, text="""
    Em:10     | B5:2 G5:2 E5:2 G5:3 A5     | E3:10      | B3+G4
    G:10      | B5:4 D6:2 B5:4             | D3:10      | B3+G4
    C:10      | G5:2 E5:2 C5:2 E5:3 F#5    | C3:10      | E4+G4
    G:10      | G5:4 D5:4 -:2              | B2:10      | D4+G4
    Am:10     | C5:2 E5:2 A5:2 C6:3 B5     | A2:10      | A3+E4
    Am:6 B7:4 | A5:4 E5:2 D#5:2 F#5:2      | C3:6 B2:4  | A3+C4 A3+D#4
    Em:10     | E5:4 B4:2 E5:2 D5:2        | E3:10      | G3+E4

    C:10      | E5 F#5 G5:2 C6:2 E6:4      | C3:10      | C4+E4
    D:10      | D6:4 A5:2 F#5:4            | D3:10      | A3+F#4
    G:10      | G5 A5 B5:2 D6:2 B5:4       | G2:10      | G3+D4
    Am:10     | C6:4 A5:2 E5:2 A5:2        | A2:10      | E3+C4
    C:6 Am:4  | G5:2 E5:2 G5:2 A5:2 C6:2   | C3:6 A2:4  | E3+C4 E3+C4
    B7:10     | B5:4 F#5:4 - A5            | B2:10      | A3+D#4

    Em:10     | B5:2 G5:2 E5 F#5 G5:3 A5   | E3:10      | G3+E4
    G:10      | B5:4 D6:2 B5:4             | D3:10      | B3+G4
    Cmaj7:10  | E6:2 B5:2 G5:2 E5:3 F#5    | C3:10      | B3+E4
    G:10      | G5:4 D6:4 -:2              | B2:10      | D4+G4
    Am:6 B7:4 | C6:2 A5:2 E5:2 F#5:2 D#5:2 | C3:6 B2:4  | A3+E4 A3+D#4
    Em:10     | E5:6 G5:2 A5:2             | E3:6 E2:4  | B3+G4
""")
