// Visual Studio's names for a program that may be built with wide characters.
#pragma once
#define _tmain main
#define _T(text) text
typedef char _TCHAR;
