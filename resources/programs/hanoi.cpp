#include <iostream>
using namespace std;

void hanoi(int n, char from, char to, char spare)
{
    if (n == 1) {
        cout << 1 << ' ' << from << " -> " << to << '\n';
        return;
    }
    hanoi(n - 1, from, spare, to);
    cout << n << ' ' << from << " -> " << to << '\n';
    hanoi(n - 1, spare, to, from);
}

int main()
{
    int discs;
    cin >> discs;
    hanoi(discs, 'A', 'C', 'B');
    return 0;
}
