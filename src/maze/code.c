#include "warren/code.h"

#include <assert.h>
#include <string.h>

enum {
    SYMBOL_BITS = 5,
    SYMBOL_MASK = CODE_ALPHABET_SIZE - 1,
    ALGORITHM_BITS = 3, // of the first symbol; the rest is the generator's version, less one
    HEADER_SYMBOLS = 2,
    CHECK_SYMBOLS = 3,
    DIGIT_BITS = 4, // of a number, in each of its symbols
    MORE_DIGITS = 1 << DIGIT_BITS,
    MAX_DIGITS = 4,
};

// The second symbol says which fields follow. One that is left out has its default.
enum {
    FIELD_SIZE = 1,
    FIELD_LOOPS = 2,
    FIELD_START = 4,
    FIELD_EXIT = 8,
    FIELD_EXTRAS = 16, // one symbol: the season and these two bits
};

enum { EXTRA_SEASON = 3, EXTRA_ITEMS = 4, EXTRA_LANTERN = 8, EXTRA_UNKNOWN = 16 };

_Static_assert(ALGORITHM_COUNT <= 1 << ALGORITHM_BITS, "the algorithm must fit its bits");

typedef struct {
    uint8_t values[CODE_MAX_SYMBOLS];
    int32_t count;
} Symbols;

typedef struct {
    const uint8_t *next, *end;
} Reader;

// A 15-bit CRC catches any damage that lies within 15 bits, so within three symbols in a row.
static uint32_t checksum(const Symbols *symbols, int32_t count)
{
    enum { BITS = CHECK_SYMBOLS * SYMBOL_BITS, POLYNOMIAL = 0xC599, ONES = (1 << BITS) - 1 };
    uint32_t remainder = ONES;
    for (int32_t i = 0; i < count; i++) {
        remainder ^= (uint32_t)symbols->values[i] << (BITS - SYMBOL_BITS);
        for (int32_t bit = 0; bit < SYMBOL_BITS; bit++) {
            remainder <<= 1;
            remainder ^= remainder >> BITS ? POLYNOMIAL : 0;
        }
    }
    return remainder ^ ONES;
}

static void put(Symbols *symbols, uint64_t value)
{
    assert(symbols->count < CODE_MAX_SYMBOLS);
    symbols->values[symbols->count++] = (uint8_t)(value & SYMBOL_MASK);
}

static void put_check(Symbols *symbols)
{
    const uint32_t check = checksum(symbols, symbols->count);
    for (int32_t i = CHECK_SYMBOLS - 1; i >= 0; i--) {
        put(symbols, check >> i * SYMBOL_BITS);
    }
}

static void put_number(Symbols *symbols, int32_t number)
{
    uint32_t rest = (uint32_t)number;
    for (; rest >= MORE_DIGITS; rest >>= DIGIT_BITS) {
        put(symbols, rest | MORE_DIGITS);
    }
    put(symbols, rest);
}

static void put_point(Symbols *symbols, Point point)
{
    put_number(symbols, point.x);
    put_number(symbols, point.y);
}

static Symbols encode(const MazeRecipe *recipe)
{
    const Point size = recipe_size(recipe);
    const bool has_size = !point_equal(size, (Point){MAZE_DEFAULT_SIDE, MAZE_DEFAULT_SIDE});
    const uint32_t extras = recipe->season | (recipe->items ? EXTRA_ITEMS : 0U) |
                            (recipe->lantern ? EXTRA_LANTERN : 0U);
    Symbols symbols = {0};
    put(&symbols, (GENERATOR_VERSION - 1) << ALGORITHM_BITS | recipe->algorithm);
    put(&symbols, (has_size ? FIELD_SIZE : 0U) | (recipe->loops ? FIELD_LOOPS : 0U) |
                      (recipe->ends.has_start ? FIELD_START : 0U) |
                      (recipe->ends.has_exit ? FIELD_EXIT : 0U) | (extras ? FIELD_EXTRAS : 0U));
    if (extras) {
        put(&symbols, extras);
    }
    if (has_size) {
        put_point(&symbols, (Point){size.x, size.y == size.x ? 0 : size.y});
    }
    if (recipe->loops) {
        put_number(&symbols, recipe->loops);
    }
    if (recipe->ends.has_start) {
        put_point(&symbols, recipe->ends.start);
    }
    if (recipe->ends.has_exit) {
        put_point(&symbols, recipe->ends.exit);
    }
    for (uint64_t rest = recipe->seed; rest; rest >>= SYMBOL_BITS) {
        put(&symbols, rest);
    }
    // Every code has an even length, so one symbol too few or too many always shows.
    if ((symbols.count + CHECK_SYMBOLS) % 2) {
        put(&symbols, 0);
    }
    put_check(&symbols);
    return symbols;
}

void code_write(char text[CODE_CAPACITY], const MazeRecipe *recipe)
{
    const Symbols symbols = encode(recipe);
    for (int32_t i = 0; i < symbols.count; i++) {
        if (i > 0 && i % CODE_GROUP == 0) {
            *text++ = '-';
        }
        *text++ = CODE_ALPHABET[symbols.values[i]];
    }
    *text = '\0';
}

static int32_t get_number(Reader *reader)
{
    int32_t number = 0;
    for (int32_t digit = 0; digit < MAX_DIGITS && reader->next < reader->end; digit++) {
        const int32_t symbol = *reader->next++;
        number |= symbol % MORE_DIGITS << digit * DIGIT_BITS;
        if (symbol < MORE_DIGITS) {
            break;
        }
    }
    return number;
}

static Point get_point(Reader *reader)
{
    const int32_t x = get_number(reader);
    return (Point){x, get_number(reader)};
}

// Makes what it can of any symbols. Encoding the result again shows whether they were a code.
static MazeRecipe decode(const Symbols *symbols)
{
    Reader reader = {&symbols->values[HEADER_SYMBOLS],
                     &symbols->values[symbols->count - CHECK_SYMBOLS]};
    const uint8_t fields = symbols->values[1];
    const uint8_t extras = fields & FIELD_EXTRAS && reader.next < reader.end ? *reader.next++ : 0;
    const Point size =
        fields & FIELD_SIZE ? get_point(&reader) : (Point){MAZE_DEFAULT_SIDE, MAZE_DEFAULT_SIDE};
    MazeRecipe recipe = {
        .algorithm = (Algorithm)symbols->values[0],
        .width = size.x,
        .height = size.y ? size.y : size.x,
        .ends = {.has_start = fields & FIELD_START, .has_exit = fields & FIELD_EXIT},
        .season = (Season)(extras & EXTRA_SEASON),
        .lantern = extras & EXTRA_LANTERN,
        .items = extras & EXTRA_ITEMS,
    };
    if (fields & FIELD_LOOPS) {
        recipe.loops = get_number(&reader);
    }
    if (recipe.ends.has_start) {
        recipe.ends.start = get_point(&reader);
    }
    if (recipe.ends.has_exit) {
        recipe.ends.exit = get_point(&reader);
    }
    while (reader.end > reader.next) {
        recipe.seed = recipe.seed << SYMBOL_BITS | *--reader.end;
    }
    return recipe;
}

// The bytes taken by a space or dash, among them those that word processors and Chinese input
// methods put in; 0 for anything else.
static size_t separator_length(const char *text)
{
    static const char *const SEPARATORS[] = {
        " ",        "-",        "\t",       "\r",       "\n",       u8"\u00A0", u8"\u2010",
        u8"\u2011", u8"\u2013", u8"\u2014", u8"\u2212", u8"\u3000", u8"\uFF0D",
    };
    for (size_t i = 0; i < COUNT_OF(SEPARATORS); i++) {
        if (strncmp(text, SEPARATORS[i], strlen(SEPARATORS[i])) == 0) {
            return strlen(SEPARATORS[i]);
        }
    }
    return 0;
}

// -1 for a character that no code has. toupper() would depend on the locale.
static int32_t symbol_for(char character)
{
    static const char ALPHABET[] = CODE_ALPHABET;
    int upper = character >= 'a' && character <= 'z' ? character - 'a' + 'A' : character;
    if (upper == 'O') {
        upper = '0';
    } else if (upper == 'I' || upper == 'L') {
        upper = '1';
    }
    const char *found = strchr(ALPHABET, upper);
    return found ? (int32_t)(found - ALPHABET) : -1;
}

static bool scan(Symbols *symbols, const char *text, Error *error)
{
    while (*text) {
        const size_t skipped = separator_length(text);
        if (skipped > 0) {
            text += skipped;
            continue;
        }
        const int32_t symbol = symbol_for(*text++);
        if (symbol < 0) {
            return error_set(error, "character %d of the maze code is not one that codes use",
                             symbols->count + 1);
        }
        if (symbols->count == CODE_MAX_SYMBOLS) {
            return error_set(error, "the maze code is too long");
        }
        put(symbols, (uint64_t)symbol);
    }
    if (symbols->count < HEADER_SYMBOLS + CHECK_SYMBOLS) {
        return error_set(error, "the maze code is too short");
    }
    if (symbols->count % 2) {
        return error_set(error, "the maze code has a character too few or too many");
    }
    return true;
}

static bool symbols_equal(const Symbols *a, const Symbols *b)
{
    return a->count == b->count && memcmp(a->values, b->values, (size_t)a->count) == 0;
}

bool code_read(MazeRecipe *recipe, const char *text, Error *error)
{
    Symbols symbols = {0};
    if (!scan(&symbols, text, error)) {
        return false;
    }
    Symbols checked = symbols;
    checked.count -= CHECK_SYMBOLS;
    put_check(&checked);
    if (!symbols_equal(&symbols, &checked)) {
        return error_set(error, "the maze code has a typo");
    }
    if (symbols.values[0] >= ALGORITHM_COUNT ||
        (symbols.values[1] & FIELD_EXTRAS && symbols.values[HEADER_SYMBOLS] & EXTRA_UNKNOWN)) {
        return error_set(error, "the maze code is from a newer version of Warren");
    }
    const MazeRecipe decoded = decode(&symbols);
    if (!recipe_check(&decoded, error)) {
        return error_prefix(error, "the maze code cannot be used");
    }
    const Symbols written = encode(&decoded);
    if (!symbols_equal(&symbols, &written)) {
        return error_set(error, "the maze code is not one that Warren writes");
    }
    *recipe = decoded;
    return true;
}
