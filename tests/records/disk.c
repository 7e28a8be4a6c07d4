#define _XOPEN_SOURCE 700 // NOLINT(bugprone-reserved-identifier)

#include "records/disk.h"

#include <errno.h>
#include <sqlite3.h>
#include <unistd.h>

static DiskGuard *the_guard;

static bool may_write(void)
{
    if (the_guard()) {
        return true;
    }
    errno = ENOSPC;
    return false;
}

static ssize_t guarded_write(int file, const void *bytes, size_t size)
{
    return may_write() ? write(file, bytes, size) : -1;
}

static ssize_t guarded_pwrite(int file, const void *bytes, size_t size, off_t offset)
{
    return may_write() ? pwrite(file, bytes, size, offset) : -1;
}

void disk_guard(DiskGuard *guard)
{
    the_guard = guard;
    // Which of these SQLite uses depends on how it was built.
    sqlite3_vfs *system = sqlite3_vfs_find("unix");
    system->xSetSystemCall(system, "write", (sqlite3_syscall_ptr)guarded_write);
    system->xSetSystemCall(system, "pwrite", (sqlite3_syscall_ptr)guarded_pwrite);
    system->xSetSystemCall(system, "pwrite64", (sqlite3_syscall_ptr)guarded_pwrite);
}
