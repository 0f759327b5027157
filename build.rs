fn main() {
    // These folders are embedded, and cargo cannot see that by itself.
    println!("cargo:rerun-if-changed=migrations");
    println!("cargo:rerun-if-changed=forms");
    println!("cargo:rerun-if-changed=locales");
}
