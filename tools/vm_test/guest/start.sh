#!/bin/sh
# The guest's stand-in for a Pi's firmware, which reads config.txt at boot. Then the test itself.
exec >/dev/ttyS1 2>&1
if grep -q '"plug-in"' /mnt/orders.json; then
    # This table must need neither SPI nor a network.
    spi=0 ports=7
else
    spi=0 ports=5
    grep -q '^dtparam=spi=on' /boot/firmware/config.txt && spi=1
    # A network with nobody else on it, so that the table has an address to give to phones.
    ip link add wlan0 up type dummy && ip address add 192.0.2.1/24 dev wlan0
fi
modprobe -a spidev libcomposite usb_f_acm usb_f_hid && modprobe dummy_hcd num=$ports &&
    insmod /mnt/header.ko spi=$spi && cd /mnt/wolfmoot && /opt/wolfmoot/bin/python -u -m tools.vm_test.guest.boots
echo "FAIL the test in the guest has ended"
