//! Whether a locale's name stands for UTF-8.

/// The languages whose locales are older than UTF-8, so that a name with no codeset means one of the old ones. The list
/// is closed: every locale that glibc has gained since is in UTF-8.
const OLD_LANGUAGES: &str = "aa af an ar ast be bg br bs ca cs cy da de el en es et eu fi fo fr ga gd gl gv he hr hsb hu \
    id is it iw ja ka kk kl ko ku kw lg lt lv mg mi mk ms mt nb nl nn no oc om pl pt ro ru sk sl so sq st sv tg th tl tr \
    uk uz wa xh yi zh zu";
/// The newer locales of those languages.
const NEW_LOCALES: &str = "aa_ER aa_ER@saaho aa_ET ar_IN ar_SS be_BY@latin ca_ES@valencia en_AG en_IL en_IN en_NG en_ZM \
    es_CU nl_AW om_ET so_ET sq_MK uz_UZ@cyrillic";

pub fn is_utf8(name: &str) -> bool {
    let lists = |list: &str, word| list.split(' ').any(|it| it == word);
    match name.split_once('_') {
        Some((language, _)) if !name.contains('.') => !lists(OLD_LANGUAGES, language) || lists(NEW_LOCALES, name),
        _ => name.to_lowercase().replace('-', "").contains("utf8"),
    }
}
