#include "platform/livesplit.h"

#include <SDL.h>
#ifdef WITH_LIVESPLIT
#include <SDL_net.h>
#endif

#include "warren/run.h"

enum {
    QUEUE_CAPACITY = 4096, // bytes: some twenty seconds of a run
    HOST_CAPACITY = 256,
    // In milliseconds:
    TIME_INTERVAL = 100,
    WATCH_INTERVAL = 250, // between looks at whether a quiet server is still there
    RETRY_INTERVAL = 500,
    CLOSE_PATIENCE = 10,
};

struct LiveSplit {
    char host[HOST_CAPACITY];
    uint16_t port;
    SDL_atomic_t owners; // the game and the thread; the last to leave frees the link

    SDL_mutex *mutex; // guards all that follows, and is never held during a call to the network
    SDL_cond *changed;
    char queue[QUEUE_CAPACITY]; // whole lines that wait to be sent
    bool connected, closing;
    bool following; // a run is under way, and all of it so far has been sent or queued
    uint64_t last_time;
};

static void release(LiveSplit *link)
{
    if (SDL_AtomicDecRef(&link->owners)) {
        SDL_DestroyCond(link->changed);
        SDL_DestroyMutex(link->mutex);
        SDL_free(link);
    }
}

// With a split missing, each later one would land in the wrong segment. So the whole run goes.
static void drop_run(LiveSplit *link)
{
    link->following = false;
    SDL_strlcpy(link->queue, "reset\n", sizeof link->queue);
}

static void enqueue(LiveSplit *link, const char *lines)
{
    if (link->following) {
        if (SDL_strlcat(link->queue, lines, sizeof link->queue) >= sizeof link->queue) {
            drop_run(link);
        }
        SDL_CondBroadcast(link->changed);
    }
}

static void enqueue_time(LiveSplit *link, uint64_t milliseconds)
{
    char time[TIME_TEXT_CAPACITY];
    char line[sizeof "setgametime \n" + TIME_TEXT_CAPACITY];
    time_format(time, milliseconds, 3);
    SDL_snprintf(line, sizeof line, "setgametime %s\n", time);
    enqueue(link, line);
    link->last_time = milliseconds;
}

// False for NULL, which is not locked.
static bool lock(LiveSplit *link)
{
    return link && SDL_LockMutex(link->mutex) == 0;
}

void livesplit_start(LiveSplit *link)
{
    if (lock(link)) {
        link->following = link->connected;
        link->last_time = 0;
        // Paused, LiveSplit's game time is what we last said, and does not run on by its own clock.
        enqueue(link, "reset\nstarttimer\npausegametime\nsetgametime 0\n");
        SDL_UnlockMutex(link->mutex);
    }
}

void livesplit_set_time(LiveSplit *link, uint64_t milliseconds)
{
    if (lock(link)) {
        if (milliseconds / TIME_INTERVAL != link->last_time / TIME_INTERVAL) {
            enqueue_time(link, milliseconds);
        }
        SDL_UnlockMutex(link->mutex);
    }
}

void livesplit_split(LiveSplit *link, uint64_t milliseconds, bool last)
{
    if (lock(link)) {
        enqueue_time(link, milliseconds);
        enqueue(link, "split\n");
        link->following &= !last;
        SDL_UnlockMutex(link->mutex);
    }
}

void livesplit_reset(LiveSplit *link)
{
    if (lock(link)) {
        enqueue(link, "reset\n");
        link->following = false;
        SDL_UnlockMutex(link->mutex);
    }
}

bool livesplit_is_connected(LiveSplit *link)
{
    bool connected = false;
    if (lock(link)) {
        connected = link->connected;
        SDL_UnlockMutex(link->mutex);
    }
    return connected;
}

void livesplit_close(LiveSplit *link)
{
    livesplit_reset(link);
    if (lock(link)) {
        link->closing = true;
        SDL_CondBroadcast(link->changed);
        // A thread that is stuck in the network is left to find its own way out.
        if (link->connected) {
            SDL_CondWaitTimeout(link->changed, link->mutex, CLOSE_PATIENCE);
        }
        SDL_UnlockMutex(link->mutex);
        release(link);
    }
}

#ifdef WITH_LIVESPLIT

static TCPsocket call_server(const LiveSplit *link)
{
    IPaddress address;
    // Given one of these two addresses, SDL_net would listen in place of calling.
    const bool found = SDLNet_ResolveHost(&address, link->host, link->port) == 0 &&
                       address.host != INADDR_ANY && address.host != INADDR_NONE;
    return found ? SDLNet_TCP_Open(&address) : NULL;
}

// LiveSplit answers none of our commands, so all there is to read is that it has hung up.
static bool is_still_there(TCPsocket server, SDLNet_SocketSet watched)
{
    char ignored[256];
    return SDLNet_CheckSockets(watched, 0) <= 0 ||
           SDLNet_TCP_Recv(server, ignored, sizeof ignored) > 0;
}

// Sends until the server goes, or the link closes. Called, and returns, with the mutex held.
static void converse(LiveSplit *link, TCPsocket server, SDLNet_SocketSet watched)
{
    link->connected = true;
    while (link->connected && (link->queue[0] || !link->closing)) {
        if (!link->queue[0]) {
            SDL_CondWaitTimeout(link->changed, link->mutex, WATCH_INTERVAL);
        }
        char lines[QUEUE_CAPACITY];
        const int size = (int)SDL_strlcpy(lines, link->queue, sizeof lines);
        link->queue[0] = '\0';
        SDL_UnlockMutex(link->mutex);
        const bool sent = is_still_there(server, watched) &&
                          (size == 0 || SDLNet_TCP_Send(server, lines, size) == size);
        SDL_LockMutex(link->mutex);
        link->connected = sent;
        if (!sent && (size > 0 || link->queue[0] || link->following)) {
            drop_run(link); // the next connection will clear LiveSplit's half of it
        }
    }
    link->connected = false;
    SDL_CondBroadcast(link->changed);
}

static int work(void *data)
{
    LiveSplit *link = data;
    SDLNet_SocketSet watched = SDLNet_AllocSocketSet(1);
    for (bool closing = !watched; !closing;) {
        TCPsocket server = call_server(link);
        SDL_LockMutex(link->mutex);
        if (server) {
            SDLNet_TCP_AddSocket(watched, server);
            converse(link, server, watched);
            SDLNet_TCP_DelSocket(watched, server);
            SDLNet_TCP_Close(server); // does not wait for what is unsent
        }
        if (!link->closing) {
            SDL_CondWaitTimeout(link->changed, link->mutex, RETRY_INTERVAL);
        }
        closing = link->closing;
        SDL_UnlockMutex(link->mutex);
    }
    SDLNet_FreeSocketSet(watched);
    release(link);
    return 0;
}

static bool start_thread(LiveSplit *link)
{
    // SDLNet_Init() has SIGPIPE ignored. SDLNet_Quit() would undo that under a thread that may
    // still be sending, so it is never called.
    SDL_Thread *thread = SDLNet_Init() == 0 ? SDL_CreateThread(work, "livesplit", link) : NULL;
    SDL_DetachThread(thread);
    return thread != NULL;
}

bool livesplit_is_available(void)
{
    return true;
}

#else

static bool start_thread(LiveSplit *link)
{
    (void)link;
    return false;
}

bool livesplit_is_available(void)
{
    return false;
}

#endif

LiveSplit *livesplit_open(const char *host, uint16_t port)
{
    LiveSplit *link = SDL_calloc(1, sizeof *link);
    if (!link) {
        return NULL;
    }
    SDL_strlcpy(link->host, host, sizeof link->host);
    link->port = port;
    link->mutex = SDL_CreateMutex();
    link->changed = SDL_CreateCond();
    SDL_AtomicSet(&link->owners, 2);
    if (link->mutex && link->changed && start_thread(link)) {
        return link;
    }
    SDL_AtomicSet(&link->owners, 1);
    release(link);
    return NULL;
}
