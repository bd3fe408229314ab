#include <stdio.h>

void order(int *small, int *large)
{
    if (*small > *large) {
        int kept = *small;
        *small = *large;
        *large = kept;
    }
}

int main(void)
{
    int n, steps = 0;
    scanf("%d", &n);
    while (n != 6174) {
        int a = n / 1000, b = n / 100 % 10;
        int c = n / 10 % 10, d = n % 10;
        order(&a, &b);
        order(&c, &d);
        order(&a, &c);
        order(&b, &d);
        order(&b, &c);
        int high = d * 1000 + c * 100 + b * 10 + a;
        int low = a * 1000 + b * 100 + c * 10 + d;
        n = high - low;
        steps++;
    }
    printf("%d\n", steps);
    return 0;
}
