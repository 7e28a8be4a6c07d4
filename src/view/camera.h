// The camera has no state: it is a function of where the rabbit is drawn. So it cannot lag, and
// it is interpolated exactly as the rabbit is. Near the maze's edge it eases to a stop.
#pragma once

#include "view/canvas.h"

enum { CAMERA_MAX_COVERS = 2 };

typedef struct {
    Rect maze;    // world pixels
    Rect roaming; // all that the rabbit's picture can reach
    Rect doorway;
    Rect screen;                    // page coordinates
    Rect covers[CAMERA_MAX_COVERS]; // the minimap and the HUD, each in a corner; may be empty
} CameraScene;

// Subtract the result from a point of the world to get its place on the page.
Vec camera_offset(const CameraScene *scene, Vec rabbit);
