/* Has the window of that title begin a move, as its own menu would. Enter ends it. */
#include <windows.h>

int main(void)
{
    HWND window = FindWindowW(NULL, L"Flowstate");
    return window == NULL || !PostMessageW(window, WM_SYSCOMMAND, SC_MOVE, 0);
}
