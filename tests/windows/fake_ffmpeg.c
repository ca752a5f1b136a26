/* Stands in for ffmpeg.exe, which Debian does not have. It copies what it is fed to the file that
 * it was asked to write, where a real ffmpeg can check it. */
#include <fcntl.h>
#include <io.h>
#include <stdio.h>
#include <wchar.h>

int wmain(int argc, wchar_t **argv)
{
    FILE *file = _wfopen(argv[argc - 1] + wcslen(L"file:"), L"wb");
    if (file == NULL || _wgetenv(L"FAKE_FAILURE") != NULL) {
        fputs("Error: as the test asked\n", stderr);
        return 1;
    }
    _setmode(_fileno(stdin), _O_BINARY);
    static char bytes[1 << 16];
    for (size_t size = 0; (size = fread(bytes, 1, sizeof bytes, stdin)) > 0;) {
        fwrite(bytes, 1, size, file);
    }
    return fclose(file);
}
