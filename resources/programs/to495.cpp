#include <algorithm>
#include <iostream>
using namespace std;

int main()
{
    int n, steps = 0;
    cin >> n;
    while (n != 495) {
        int a = n / 100, b = n / 10 % 10, c = n % 10;
        if (a > b)
            swap(a, b);
        if (b > c)
            swap(b, c);
        if (a > b)
            swap(a, b);
        int high = c * 100 + b * 10 + a;
        int low = a * 100 + b * 10 + c;
        n = high - low;
        steps++;
    }
    cout << steps << '\n';
    return 0;
}
