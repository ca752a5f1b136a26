/* Paths, and what standard C cannot say about a file. A failure leaves its cause in errno. */
#ifndef FLOWSTATE_PLATFORM_FILES_H
#define FLOWSTATE_PLATFORM_FILES_H

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

/* In bytes. Names are UTF-8 on every system, so use the functions here and not fopen or remove. */
enum { PATH_SIZE = 4096, LEAF_SIZE = 768 };

bool path_is_separator(char letter);

/* Whether two resolved paths would name one file, which on some systems letter case does not
 * change. */
bool path_is_same(const char *path, const char *other);

/* What follows the last folder's name. */
const char *path_leaf(const char *path);

/* The absolute path behind any links. The file need not exist, but its folder must. */
bool path_resolve(const char *name, char target[PATH_SIZE]);

FILE *file_open(const char *name, const char *mode);
void file_remove(const char *name);

/* In bytes; -1 if it is not there. */
int64_t file_size(const char *name);

/* The device that throws away all that is written to it. */
bool file_is_null_device(const char *name);

/* Whether standard output already goes there, under whatever name. */
bool file_is_standard_output(const char *name);

bool file_is_standard_input(const char *name);
bool file_is_open_as(const char *name, int descriptor);

/* Whether both names lead to one file that exists. */
bool file_is_same(const char *name, const char *other);

/* Where the user's files live, ending in a separator. It is made if it is not there. */
bool user_folder(char path[PATH_SIZE]);

bool folder_exists(const char *name);

/* Tells of each ordinary file in the folder, by its own name, with when it last changed. */
void folder_list(const char *folder,
                 void (*take)(void *context, const char *leaf, int64_t changed_s), void *context);

/* A link to nowhere counts. */
bool file_exists(const char *name);
bool file_is_pipe_or_device(const char *name);

/* A folder is not, and nor is a file that is marked read-only, even for an administrator. */
bool file_is_writable(const char *name);

/* Opens a file, or creates one whose name is free, and marks it as in use until it is released or
 * the program ends. Returns its descriptor, or -1. The mark does not stop readers. */
int file_claim(const char *name, bool is_new);
bool file_is_claimed(const char *name);

/* Waits until no other program has locked the file's folder, and locks it until it is released. */
int folder_lock(const char *file_in_it);

/* -1 does nothing. */
void file_release(int descriptor);

/* Where an open file is now. False if it has been deleted, or the system cannot tell. */
bool file_find(int descriptor, char path[PATH_SIZE]);

void file_copy_permissions(int from, int to);

/* All of it, and waits until the copy is on the disk. */
bool file_copy(int from, int to);

/* Opens a new file for the folder of a resolved target, with the target's permissions or those of
 * any new file. `draft` is a path to it for as long as it is open. Where the system allows, it is
 * in no folder yet, so that nothing is left if the program is killed; otherwise it is hidden. */
FILE *file_create_beside(const char *target, char draft[PATH_SIZE]);

/* The same in the folder for temporary files, to write and to read. Remove `draft` afterwards. */
FILE *file_create_temporary(char draft[PATH_SIZE]);

/* Makes `draft` a name in the target's folder, which outlasts the closing of the file. */
bool file_name_draft(const char *target, char draft[PATH_SIZE]);

/* Waits until what has been flushed is on the disk. */
bool file_sync(FILE *stream);

/* Renames in one step, even if the new name is taken. That other file must not be open. */
bool file_replace(const char *from, const char *to);

/* For one of the system's own error codes, which on Windows are not those of errno. */
const char *system_error_text(int code);

/* Like getc and putc, but quicker, for a stream that only one thread uses. */
int file_next_byte(FILE *stream);
void file_put_byte(int byte, FILE *stream);

#endif
