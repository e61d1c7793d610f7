// Prints the result of `entry` for each pair of arguments.
int atoi(const char *);
int printf(const char *, ...);
int entry(int, int);

int main(int count, char **words) {
    for (int i = 1; i + 1 < count; i += 2) printf("%d\n", entry(atoi(words[i]), atoi(words[i + 1])));
}
