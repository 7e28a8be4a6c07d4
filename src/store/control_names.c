#include "store/control_names.h"

#include "warren/text.h"

#define NO_CONTROL "none"
#define NUMBERED_KEY "Key "

// SDL's own names will not do for these. An .ini file takes two of them for comments, and SDL
// renames the others on Windows and macOS once video has started.
static const struct {
    SDL_Scancode key;
    const char *name;
} OWN_NAMES[] = {
    {SDL_SCANCODE_SEMICOLON, "Semicolon"},     {SDL_SCANCODE_KP_HASH, "Keypad Hash"},
    {SDL_SCANCODE_LALT, "Left Alt"},           {SDL_SCANCODE_RALT, "Right Alt"},
    {SDL_SCANCODE_LGUI, "Left GUI"},           {SDL_SCANCODE_RGUI, "Right GUI"},
    {SDL_SCANCODE_APPLICATION, "Application"},
};

static Control key_from_name(const char *name)
{
    for (size_t i = 0; i < COUNT_OF(OWN_NAMES); i++) {
        if (SDL_strcasecmp(name, OWN_NAMES[i].name) == 0) {
            return (Control)OWN_NAMES[i].key;
        }
    }
    uint64_t key = SDL_GetScancodeFromName(name);
    if (SDL_strncasecmp(name, NUMBERED_KEY, sizeof NUMBERED_KEY - 1) == 0) {
        text_to_number(text_from(name + sizeof NUMBERED_KEY - 1), SDL_NUM_SCANCODES - 1, &key);
    }
    return key == SDL_SCANCODE_UNKNOWN ? CONTROL_NONE : (Control)key;
}

void control_name(char name[CONTROL_NAME_CAPACITY], BindingSlot slot, Control control)
{
    if (control == CONTROL_NONE || slot == SLOT_BUTTON) {
        const char *button = SDL_GameControllerGetStringForButton(control);
        SDL_strlcpy(name, button ? button : NO_CONTROL, CONTROL_NAME_CAPACITY);
        return;
    }
    SDL_strlcpy(name, SDL_GetScancodeName((SDL_Scancode)control), CONTROL_NAME_CAPACITY);
    for (size_t i = 0; i < COUNT_OF(OWN_NAMES); i++) {
        if ((Control)OWN_NAMES[i].key == control) {
            SDL_strlcpy(name, OWN_NAMES[i].name, CONTROL_NAME_CAPACITY);
        }
    }
    // Some keys have no name, or share one.
    if (key_from_name(name) != control) {
        SDL_snprintf(name, CONTROL_NAME_CAPACITY, NUMBERED_KEY "%d", control);
    }
}

bool control_from_name(Control *control, BindingSlot slot, const char *name, Error *error)
{
    const Control found =
        slot == SLOT_BUTTON ? SDL_GameControllerGetButtonFromString(name) : key_from_name(name);
    if (found == CONTROL_NONE && SDL_strcasecmp(name, NO_CONTROL) != 0) {
        return error_set(error, "\"%s\" is not the name of a %s", name,
                         slot == SLOT_BUTTON ? "pad button" : "key");
    }
    *control = found;
    return true;
}
