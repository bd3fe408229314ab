#include <stdio.h>

void hanoi(int n, char from, char to, char spare)
{
    if (n == 1) {
        printf("1 %c -> %c\n", from, to);
        return;
    }
    hanoi(n - 1, from, spare, to);
    printf("%d %c -> %c\n", n, from, to);
    hanoi(n - 1, spare, to, from);
}

int main(void)
{
    int discs;
    scanf("%d", &discs);
    hanoi(discs, 'A', 'C', 'B');
    return 0;
}
