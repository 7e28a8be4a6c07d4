#include "view/view.h"

bool view_open(View *view, SDL_Renderer *renderer, const char *assets, Error *error)
{
    view->canvas = (Canvas){.renderer = renderer};
    canvas_fit(&view->canvas);
    return atlas_open(&view->atlas, &view->canvas, assets, error) &&
           labels_open(&view->labels, &view->canvas, assets, error);
}

void view_close(View *view)
{
    backdrop_clear(&view->backdrop);
    backdrop_clear(&view->small_map.backdrop);
    backdrop_clear(&view->large_map.backdrop);
    lantern_close(&view->lantern);
    labels_close(&view->labels);
    atlas_close(&view->atlas);
}

bool view_check(const View *view, Error *error)
{
    if (view->atlas.failed || view->labels.failed) {
        *error = view->atlas.failed ? view->atlas.error : view->labels.error;
        return error_prefix(error, "a file of the game is damaged");
    }
    return true;
}
