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
    while (n != 495) {
        int a = n / 100, b = n / 10 % 10, c = n % 10;
        order(&a, &b);
        order(&b, &c);
        order(&a, &b);
        int high = c * 100 + b * 10 + a;
        int low = a * 100 + b * 10 + c;
        n = high - low;
        steps++;
    }
    printf("%d\n", steps);
    return 0;
}
