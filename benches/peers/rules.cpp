// Three impartial games, each by a plain table that is written for it alone.

#include <cstdio>
#include <string>
#include <vector>

using std::vector;

// A value is an option of the current position if its mark is the current stamp.
static int marks[1 << 16];
static int stamp = 0;

static int mex() {
    int value = 0;
    while (marks[value] == stamp) value++;
    return value;
}

static void cutting(int last) {
    vector<vector<int>> g(last + 1, vector<int>(last + 1));
    printf("{\"values\":[");
    for (int w = 0; w <= last; w++) {
        for (int h = 0; h <= last; h++) {
            stamp++;
            for (int k = 2; k <= w - 2; k++) marks[g[k][h] ^ g[w - k][h]] = stamp;
            for (int k = 2; k <= h - 2; k++) marks[g[w][k] ^ g[w][h - k]] = stamp;
            g[w][h] = mex();
            printf("%s%d", h ? "," : w ? "],[" : "[", g[w][h]);
        }
    }
    printf("]]}\n");
}

static void divisor(int last) {
    vector<vector<int>> divisors(last + 1);
    for (int d = 1; d <= last; d++)
        for (int n = 2 * d; n <= last; n += d) divisors[n].push_back(d);
    vector<int> g(last + 1);
    long long sum = 0;
    for (int n = 0; n <= last; n++) {
        stamp++;
        for (int d : divisors[n]) marks[g[n - d]] = stamp;
        g[n] = mex();
        sum += g[n];
    }
    printf("{\"sum\":%lld}\n", sum);
}

static void three_heaps(int last) {
    const int side = last + 1;
    vector<char> is_lost(side * side * side);
    auto at = [&](int a, int b, int c) -> char& { return is_lost[(a * side + b) * side + c]; };
    auto can_win = [&](int a, int b, int c) {
        for (int heaps = 1; heaps < 8; heaps++) {
            const int x = heaps & 1, y = heaps >> 1 & 1, z = heaps >> 2;
            for (int k = 1; k * x <= a && k * y <= b && k * z <= c; k++)
                if (at(a - k * x, b - k * y, c - k * z)) return true;
        }
        return false;
    };
    int count = 0;
    printf("{\"losing\":[");
    for (int a = 0; a <= last; a++)
        for (int b = 0; b <= last; b++)
            for (int c = 0; c <= last; c++) {
                at(a, b, c) = !can_win(a, b, c);
                if (at(a, b, c) && a <= b && b <= c) printf("%s[%d,%d,%d]", count++ ? "," : "", a, b, c);
            }
    printf("]}\n");
}

int main(int, char** arguments) {
    const std::string game = arguments[1];
    const int last = std::stoi(arguments[2]);
    if (game == "cutting") cutting(last);
    if (game == "divisor") divisor(last);
    if (game == "three-heaps") three_heaps(last);
}
