// Keys and pad buttons as settings.ini spells them. Keys are named as on a US keyboard.
#pragma once

#include "platform/actions.h"
#include "warren/error.h"

enum { CONTROL_NAME_CAPACITY = 32 };

void control_name(char name[CONTROL_NAME_CAPACITY], BindingSlot slot, Control control);
bool control_from_name(Control *control, BindingSlot slot, const char *name, Error *error);
