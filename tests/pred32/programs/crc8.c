__attribute__((noinline)) unsigned char crc8(const unsigned char *data, unsigned length) {
    unsigned char crc = 0;
    for (unsigned i = 0; i < 4 && i < length; i++) {
        crc ^= data[i];
        for (int bit = 0; bit < 8; bit++) crc = crc & 0x80 ? (crc << 1) ^ 0x07 : crc << 1;
    }
    return crc;
}

int entry(int a, int b) { return crc8((const unsigned char *)&a, b); }
