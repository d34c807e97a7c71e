name: Pluma
command: [pluma]
packages: pluma
also_deny: ["File > (Close.*|Revert)", "Documents > Close All"]
