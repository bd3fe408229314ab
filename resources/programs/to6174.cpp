#include <algorithm>
#include <iostream>
using namespace std;

int main()
{
    int n, steps = 0;
    cin >> n;
    while (n != 6174) {
        int d[4] = {n / 1000, n / 100 % 10, n / 10 % 10, n % 10};
        sort(d, d + 4);
        int high = d[3] * 1000 + d[2] * 100 + d[1] * 10 + d[0];
        int low = d[0] * 1000 + d[1] * 100 + d[2] * 10 + d[3];
        n = high - low;
        steps++;
    }
    cout << steps << '\n';
    return 0;
}
