#include "picture_grid.h"

void picture_cut_evenly(Grid *grid, int32_t tile_pixels)
{
    ruler_cut_evenly(&grid->across, tile_pixels);
    ruler_cut_evenly(&grid->down, tile_pixels);
}

bool picture_measure(Grid *grid, Error *error)
{
    ruler_destroy(&grid->across);
    ruler_destroy(&grid->down);
    return rulers_measure(&grid->across, &grid->down, &grid->picture) ||
           error_set(error, "not enough memory to read the picture");
}

bool picture_cut_off_margin(Picture *picture, Error *error)
{
    Point least = {picture->width, picture->height};
    Point most = {-1, -1};
    for (int32_t y = 0; y < picture->height; y++) {
        const uint8_t *row = picture_row(picture, y);
        int32_t left = 0;
        int32_t right = picture->width - 1;
        while (left <= right && row[left] == INK_FLOOR) {
            left++;
        }
        while (right > left && row[right] == INK_FLOOR) {
            right--;
        }
        if (left <= right) {
            least = (Point){left < least.x ? left : least.x, y < least.y ? y : least.y};
            most = (Point){right > most.x ? right : most.x, y};
        }
    }
    if (most.y < 0) {
        return error_set(error, "the picture has no dark pixels, so no walls");
    }
    *picture = (Picture){.width = most.x - least.x + 1,
                         .height = most.y - least.y + 1,
                         .stride = picture->stride,
                         .inks = picture_row(picture, least.y) + least.x,
                         .blurred = picture->blurred};
    return true;
}
