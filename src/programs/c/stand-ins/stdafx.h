// Visual Studio puts this in every new project.
#include <stdio.h>
#include <tchar.h>
