/* Starts bin\PROGRAM.exe from the folder above it, with the same arguments. It needs no DLL. */
#include <wchar.h>
#include <windows.h>

#define LONGEST 32768

/* It cannot be translated, since the catalogues may be missing too. */
static const wchar_t missing[] =
    L"The folder “bin” beside this program is missing or damaged. If this is a zip file, extract "
    L"all of it first.\n\n"
    L"此程序旁的“bin”文件夹缺失或已损坏。如果这是压缩包，请先全部解压。";

int WINAPI
wWinMain (HINSTANCE instance, HINSTANCE previous, LPWSTR arguments, int show)
{
  static wchar_t program[LONGEST + MAX_PATH];
  STARTUPINFOW startup = {sizeof startup};
  PROCESS_INFORMATION process;

  if (GetModuleFileNameW (NULL, program, LONGEST) == 0)
    return 1;
  wcscpy (wcsrchr (program, L'\\'), L"\\bin\\" PROGRAM ".exe");
  if (CreateProcessW (program, GetCommandLineW (), NULL, NULL, FALSE, 0, NULL, NULL, &startup,
                      &process))
    return 0;
  MessageBoxW (NULL, missing, L"Dragonkeep", MB_ICONERROR);
  return 1;
}
